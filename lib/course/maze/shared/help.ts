/** How to use a maze, for the statements. */
export const MAZE_HELP = [
  "A cell is `[row, col]`. `maze.at(cell)` reads it, and gives `WALL` outside the grid; `maze.set(cell, mark)` writes it; `maze.neighbours(cell)` lists the cells next to it, walls included (fewer than four on the border); `maze.isExit(cell)` tells the exit. The grid is `maze.height` by `maze.width`.",
  "Une case s’écrit `[ligne, colonne]`. `maze.at(cell)` la lit, et donne `WALL` hors de la grille ; `maze.set(cell, marque)` y écrit ; `maze.neighbours(cell)` énumère ses voisines, murs compris (moins de quatre sur le bord) ; `maze.isExit(cell)` reconnaît la sortie. La grille mesure `maze.height` sur `maze.width`.",
] as const;
