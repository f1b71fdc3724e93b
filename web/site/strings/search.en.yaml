query: Search for a term
found: "Best matches: {n}"
notFound: No page mentions this.
