import { enteredBy, type Field, followTrail, type Trace, UNSEEN } from "./field.ts";

/** Which of the two floods owns a place. The bits are those of the marks, which a search ignores. */
const FORWARD = 2, BACKWARD = 4;

/** Two floods, from the start and from the goals. The smaller ring grows, until they touch. */
export function bidirectional(field: Field, start: number, goals: readonly number[]): Trace {
  if (goals.includes(start)) return { way: new Uint8Array(0), explored: Int32Array.of(start) };
  const { state, steps } = field;
  const explored = field.list();
  const floods = [{ side: FORWARD, ring: [start] }, { side: BACKWARD, ring: [...new Set(goals)] }];
  for (const { side, ring } of floods) for (const place of ring) state[place] = side;
  let count = 0;
  while (floods.every(({ ring }) => ring.length > 0)) {
    const growing = floods[floods[0].ring.length <= floods[1].ring.length ? 0 : 1];
    const { side, ring } = growing;
    growing.ring = [];
    for (const place of ring) {
      explored[count++] = place;
      for (let direction = 0; direction < steps.length; direction++) {
        const next = place + steps[direction];
        if (state[next] & UNSEEN) {
          state[next] = side | enteredBy(direction);
          growing.ring.push(next);
        } else if (state[next] & (side ^ FORWARD ^ BACKWARD)) {
          const way = side === FORWARD
            ? joinTrails(field, start, [place, direction])
            : joinTrails(field, start, [next, direction ^ 1]);
          return { way, explored: explored.subarray(0, count) };
        }
      }
    }
  }
  return { way: null, explored: explored.subarray(0, count) };
}

/** Carries the forward trail across the meeting step, and along the backward trail to its goal. */
function joinTrails(field: Field, start: number, [place, direction]: [number, number]): Uint8Array {
  const { state, steps } = field;
  while (direction >= 0) {
    place += steps[direction];
    const backward = (state[place] >> 4) - 1;
    state[place] = enteredBy(direction);
    direction = backward < 0 ? -1 : backward ^ 1;
  }
  return followTrail(field, start, place);
}
