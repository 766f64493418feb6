// The learner's files as text, in the order of the course. A text import needs no permission.
import queueTypes from "../exercises/01-queue-types.ts" with { type: "text" };
import queueCreate from "../exercises/02-queue-create.ts" with { type: "text" };
import queueAdd from "../exercises/03-queue-add.ts" with { type: "text" };
import queueRemove from "../exercises/04-queue-remove.ts" with { type: "text" };
import queueFast from "../exercises/05-queue-fast.ts" with { type: "text" };
import position from "../exercises/06-position.ts" with { type: "text" };
import isWon from "../exercises/07-is-won.ts" with { type: "text" };
import concat from "../exercises/08-concat.ts" with { type: "text" };
import possibleMoves from "../exercises/09-possible-moves.ts" with { type: "text" };
import nextPosition from "../exercises/10-next-position.ts" with { type: "text" };
import solve from "../exercises/11-solve.ts" with { type: "text" };
import visitedSet from "../exercises/12-visited-set.ts" with { type: "text" };
import parity from "../exercises/13-parity.ts" with { type: "text" };
import spotRecursion from "../exercises/14-spot-recursion.ts" with { type: "text" };
import twoBuilders from "../exercises/15-two-builders.ts" with { type: "text" };
import fillRegion from "../exercises/16-fill-region.ts" with { type: "text" };
import fourParts from "../exercises/17-four-parts.ts" with { type: "text" };
import buildRecursively from "../exercises/18-build-recursively.ts" with { type: "text" };
import hasPath from "../exercises/19-has-path.ts" with { type: "text" };
import markLinked from "../exercises/20-mark-linked.ts" with { type: "text" };
import clean from "../exercises/21-clean.ts" with { type: "text" };
import showPath from "../exercises/22-show-path.ts" with { type: "text" };
import explicitStack from "../exercises/23-explicit-stack.ts" with { type: "text" };
import closeUntilCut from "../exercises/24-close-until-cut.ts" with { type: "text" };
import closeToCorridor from "../exercises/25-close-to-corridor.ts" with { type: "text" };
import isItShortest from "../exercises/26-is-it-shortest.ts" with { type: "text" };
import shortestPath from "../exercises/27-shortest-path.ts" with { type: "text" };
import threeDimensions from "../exercises/28-three-dimensions.ts" with { type: "text" };
import queueTests from "../exercises/29-queue-tests.ts" with { type: "text" };
import countCalls from "../exercises/30-count-calls.ts" with { type: "text" };
import heap from "../exercises/31-heap.ts" with { type: "text" };
import dijkstra from "../exercises/32-dijkstra.ts" with { type: "text" };
import astar from "../exercises/33-astar.ts" with { type: "text" };

export const TEXTS = [
  queueTypes,
  queueCreate,
  queueAdd,
  queueRemove,
  queueFast,
  position,
  isWon,
  concat,
  possibleMoves,
  nextPosition,
  solve,
  visitedSet,
  parity,
  spotRecursion,
  twoBuilders,
  fillRegion,
  fourParts,
  buildRecursively,
  hasPath,
  markLinked,
  clean,
  showPath,
  explicitStack,
  closeUntilCut,
  closeToCorridor,
  isItShortest,
  shortestPath,
  threeDimensions,
  queueTests,
  countCalls,
  heap,
  dijkstra,
  astar,
];
