import { siteAddress } from "../assets.ts";

/** The markup of an empty element. The browser does the quoting. */
export function markup(tag: string, attributes: Record<string, string>): string {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element.outerHTML;
}

export function iframeSnippet(address: string, title: string): string {
  const url = new URL(address);
  url.search = "embed=1";
  const size = { width: "100%", height: "720", style: "border: 0" };
  return markup("iframe", { src: url.href, title, ...size, allow: "fullscreen" });
}

export function scriptSnippet(tag: string, attributes: Record<string, string>): string {
  return `${markup("script", { src: siteAddress("embed.js") })}\n${markup(tag, attributes)}`;
}
