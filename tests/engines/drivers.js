// Playwright cannot drive Debian's Firefox or WebKit, so each gets the same three calls here.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";

export async function firefox() {
  const executablePath = execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return {
    visit: (address) => page.goto(address),
    run: (script) => page.evaluate(script),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    stdio: "ignore",
  });
  async function send(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  for (let tries = 0; tries < 100 && !(await send("GET", "/status").catch(() => false)); tries++) {
    await pause(100);
  }
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  const session = `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
  return {
    visit: (url) => send("POST", `${session}/url`, { url }),
    run: (script) =>
      send("POST", `${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    close: () => send("DELETE", session).finally(() => driver.kill()),
  };
}
