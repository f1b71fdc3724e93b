// search.html
import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { assets, toolStrings, useAwaited } from "../../kit/host.ts";
import { type Entry, passage, searchIndex } from "./search-index.ts";

const t = toolStrings("search", document.documentElement.lang.slice(0, 2));
const MOST_RESULTS = 15;

function Search(): JSX.Element {
  const find = useAwaited(() => searchIndex(assets().modules.entries as Entry[]), "").value;
  const [query, setQuery] = useState("");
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
        maxLength={200}
        ref={(input) => void (query || input?.focus())}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <p class="aside" role="status">
        {query && count}
      </p>
      {found.map((entry) => (
        <p key={entry.id}>
          <a href={`${entry.id}.html`}>{entry.title}</a>
          <small>{passage(entry, query)}</small>
        </p>
      ))}
    </search>
  );
}

render(<Search />, document.querySelector("[data-tool]") as HTMLElement);
