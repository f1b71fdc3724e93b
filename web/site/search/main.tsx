// search.html
import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { assets, keepFragment, toolStrings, useAwaited } from "../../kit/host.ts";
import { type Entry, passage, searchIndex } from "./search-index.ts";

const t = toolStrings("search", document.documentElement.lang.slice(0, 2));
const MOST_RESULTS = 15;
const LONGEST_QUERY = 200;

const SCROLLED_BEFORE = Number(history.state?.scrolled ?? 0);

function queryInAddress(): string {
  return (new URLSearchParams(location.hash.slice(1)).get("q") ?? "").slice(0, LONGEST_QUERY);
}

function fragmentOf(query: string): string {
  return query && new URLSearchParams({ q: query }).toString();
}

/** So that Back and a reload return to the same results, at the same place. */
function keepInHistory(query: string): void {
  const address = new URL(location.href);
  address.hash = fragmentOf(query);
  try {
    history.replaceState({ scrolled: scrollY }, "", address);
  } catch {
    // Safari limits how often this may be done. Following a result does it once more.
  }
}

function Excerpt({ entry, query }: { entry: Entry; query: string }): JSX.Element {
  const [before, match, after] = passage(entry, query);
  return (
    <small>
      {before}
      <b>{match}</b>
      {after}
    </small>
  );
}

function Search(): JSX.Element {
  const find = useAwaited(() => searchIndex(assets().modules.entries as Entry[]), "").value;
  const [query, setQuery] = useState(queryInAddress);
  useLayoutEffect(() => {
    keepFragment(fragmentOf(query));
    if (query !== queryInAddress()) keepInHistory(query);
  }, [query]);
  useLayoutEffect(() => {
    if (find && SCROLLED_BEFORE) scrollTo(0, SCROLLED_BEFORE);
    const follow = (): void => setQuery(queryInAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [find]);
  const found = find?.(query).slice(0, MOST_RESULTS) ?? [];
  const count = find
    ? t(found.length > 0 ? "found" : "notFound", { n: found.length })
    : t("loading");
  return (
    <search class="search">
      <input
        type="search"
        aria-label={t("query")}
        placeholder={t("query")}
        maxLength={LONGEST_QUERY}
        value={query}
        ref={(input) => void (query || input?.focus())}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <p class="aside" role="status">
        {query && count}
      </p>
      {found.map((entry) => (
        <p key={entry.id}>
          <a href={`${entry.id}.html`} onClick={() => keepInHistory(query)}>
            {entry.title}
          </a>
          <Excerpt entry={entry} query={query} />
        </p>
      ))}
    </search>
  );
}

render(<Search />, document.querySelector("[data-tool]") as HTMLElement);
