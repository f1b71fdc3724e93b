import { siteAddress } from "../assets.ts";

/** The markup of an empty element. The browser does the quoting. */
export function markup(tag: string, attributes: Record<string, string>): string {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element.outerHTML;
}

/** Whether an address opens on this computer alone: a disk, or a server that listens only here. */
export function isLocal(address: string): boolean {
  const host = /^https?:/.test(address) ? new URL(address).hostname : "localhost";
  return /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(host);
}

export function iframeSnippet(address: string, title: string): string {
  const url = new URL(address);
  url.search = "embed=1";
  const size = { width: "100%", height: "720", style: "border: 0" };
  const allow = "fullscreen; clipboard-write";
  return markup("iframe", { src: url.href, title, ...size, allow });
}

export function scriptSnippet(tag: string, attributes: Record<string, string>): string {
  return `${markup("script", { src: siteAddress("embed.js") })}\n${markup(tag, attributes)}`;
}
