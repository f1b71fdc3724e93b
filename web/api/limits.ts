export const MOST_BYTES = 100_000_000;
export const MOST_COLUMNS = 2000;
export const MOST_CELLS = 20_000_000;
