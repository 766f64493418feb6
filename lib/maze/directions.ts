/**
 * The directions of a step in a maze.
 *
 * @module
 */

/**
 * The letter of each direction: up, down, left, right, the level before and the level after; then
 * the diagonals as on a keypad: up-left, down-right, up-right and down-left.
 */
export const LETTERS = "hbgd-+7391";
