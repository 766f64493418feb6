/**
 * Just enough of ZeroMQ's wire protocol (ZMTP 3, RFC 23) to pass messages on and change some.
 * A connection opens with a greeting, then carries frames; a message is a run of them.
 *
 * @module
 */

import { joined } from "../../lib/bytes.ts";

/** The first bytes of a connection, which are not frames. */
const GREETING_BYTES = 64;
/** The flags of a frame. */
const MORE = 1;
const LONG = 2;
const COMMAND = 4;

/** The frames of a message. */
export type Message = Uint8Array<ArrayBuffer>[];

function encodeFrame(body: Uint8Array, flags: number): Uint8Array {
  const header = new Uint8Array(9);
  header[0] = flags | LONG;
  new DataView(header.buffer).setBigUint64(1, BigInt(body.length));
  return joined([header, body]);
}

/** Where the body of the first frame of `bytes` lies, once its header has come. */
function frameIn(bytes: Uint8Array): { start: number; end: number } | undefined {
  const start = bytes[0] & LONG ? 9 : 2;
  if (bytes.length < start) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const size = start === 2 ? bytes[1] : Number(view.getBigUint64(1));
  return { start, end: start + size };
}

/** A stream that passes one direction of a connection on, with each message put through `change`. */
export function changingMessages(
  change: (message: Message) => Promise<Message>,
): TransformStream<Uint8Array, Uint8Array> {
  let greetingLeft = GREETING_BYTES;
  let pending = new Uint8Array(0);
  let message: Message = [];
  return new TransformStream({
    async transform(chunk, output): Promise<void> {
      // Each side waits for part of the other's greeting, so it cannot be held back.
      const greeting = chunk.slice(0, greetingLeft);
      greetingLeft -= greeting.length;
      if (greeting.length > 0) output.enqueue(greeting);
      pending = joined([pending, chunk.subarray(greeting.length)]);
      for (let frame = frameIn(pending); frame && frame.end <= pending.length;) {
        const flags = pending[0];
        if (flags & COMMAND) output.enqueue(pending.slice(0, frame.end));
        else message.push(pending.slice(frame.start, frame.end));
        if (!(flags & (COMMAND | MORE))) {
          const parts = await change(message);
          const last = parts.length - 1;
          output.enqueue(joined(parts.map((part, i) => encodeFrame(part, i < last ? MORE : 0))));
          message = [];
        }
        pending = pending.subarray(frame.end);
        frame = frameIn(pending);
      }
    },
  });
}
