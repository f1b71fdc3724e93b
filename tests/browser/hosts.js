// Local stand-ins for the places that serve the site, and for the pages that embed it.
import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";

export const SITE = resolve(process.env.SITE ?? "dist/site");
export const ON_DISK = pathToFileURL(SITE).href;

const POLICIES = {
  open: "",
  canvas: "script-src 'self' 'unsafe-eval' 'unsafe-inline'",
  "no-wasm": "script-src 'self'",
};

async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** Serves the site under /<policy>/linlab/, with no CORS headers. */
export async function startSite() {
  const files = sirv(SITE, { dev: true });
  const server = await listen((request, response) => {
    const [, policy, path = "/absent"] = /^\/([\w-]+)\/linlab(\/.*)/.exec(request.url) ?? [];
    if (POLICIES[policy]) response.setHeader("Content-Security-Policy", POLICIES[policy]);
    files(Object.assign(request, { url: path }), response);
  });
  return { ...server, under: (policy) => `${server.origin}/${policy}/linlab` };
}

/** Another origin. `page(body)` publishes a page and returns its address; reveal.js is at /. */
export async function startCourse() {
  const pages = new Map();
  const reveal = sirv("node_modules/reveal.js/dist", { dev: true });
  const server = await listen((request, response) => {
    if (!pages.has(request.url)) return reveal(request, response);
    response.setHeader("Content-Type", "text/html; charset=utf-8").end(pages.get(request.url));
  });
  function page(body) {
    const path = `/page-${pages.size}.html`;
    pages.set(path, `<!doctype html><link rel="icon" href="data:,"><body>${body}`);
    return server.origin + path;
  }
  return { ...server, page };
}
