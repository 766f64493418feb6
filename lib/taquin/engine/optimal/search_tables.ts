/**
 * The two kinds of tables, and the search that reads each.
 *
 * The search for 25 cells can solve smaller boards too. The one for 16 is kept because it proves
 * Korf's hundred 15-puzzles in about two thirds of the time, though it makes more nodes.
 *
 * @module
 */
import { Search16 } from "../up_to_16/ida_16.ts";
import type { Tables16 } from "../up_to_16/tables.ts";
import { Search25 } from "../up_to_25/ida_25.ts";
import { Tables25 } from "../up_to_25/tables.ts";
import type { BoundedSearch } from "./bounded_search.ts";

/** What a search looks things up in, for up to 16 cells or for up to 25. */
export type SearchTables = Tables16 | Tables25;

/** The search that suits `tables`, for a board in their orientation. */
export function boundedSearch(tables: SearchTables, board: Uint8Array): BoundedSearch {
  if (tables instanceof Tables25) return new Search25(tables, board);
  return new Search16(tables, board);
}
