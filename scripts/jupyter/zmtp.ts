/**
 * Just enough of ZeroMQ's wire protocol (ZMTP 3, RFC 23) to pass messages on and change some.
 * A connection opens with a greeting, then carries frames; a message is a run of them.
 *
 * @module
 */

import { joined } from "../../lib/bytes.ts";

/** The first bytes of a connection, which are not frames. */
const GREETING_BYTES = 64;
/** The flags in a frame's first byte: more frames follow; its size is long; it is not a message's. */
const MORE = 0b001;
const LONG = 0b010;
const COMMAND = 0b100;
/** After the flags, a frame's header has its size: in one byte, or in eight if it is long. */
const SIZE_OFFSET = 1;
const SHORT_HEADER_BYTES = 2;
const LONG_HEADER_BYTES = 9;

/** The frames of a message. */
export type Message = Uint8Array<ArrayBuffer>[];

/** A frame, as it was received. */
interface Frame {
  readonly flags: number;
  /** All of it, with its header. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly body: Uint8Array<ArrayBuffer>;
}

function hasFlag(flags: number, flag: number): boolean {
  return (flags & flag) !== 0;
}

function encodeFrame(body: Uint8Array, flags: number): Uint8Array {
  const header = new Uint8Array(LONG_HEADER_BYTES);
  header[0] = flags | LONG;
  new DataView(header.buffer).setBigUint64(SIZE_OFFSET, BigInt(body.length));
  return joined([header, body]);
}

function encodeMessage(message: Message): Uint8Array {
  const last = message.length - 1;
  const frames = message.map((body, i) => encodeFrame(body, i < last ? MORE : 0));
  return joined(frames);
}

/** The frame that `received` starts with, once all of it has come. */
function firstFrame(received: Uint8Array): Frame | undefined {
  const flags = received[0];
  const isLong = hasFlag(flags, LONG);
  const start = isLong ? LONG_HEADER_BYTES : SHORT_HEADER_BYTES;
  if (received.length < start) return undefined;
  const view = new DataView(received.buffer, received.byteOffset);
  const size = isLong ? Number(view.getBigUint64(SIZE_OFFSET)) : view.getUint8(SIZE_OFFSET);
  if (received.length < start + size) return undefined;
  const bytes = received.slice(0, start + size);
  return { flags, bytes, body: bytes.subarray(start) };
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
      for (let frame = firstFrame(pending); frame; frame = firstFrame(pending)) {
        pending = pending.subarray(frame.bytes.length);
        if (hasFlag(frame.flags, COMMAND)) {
          output.enqueue(frame.bytes);
          continue;
        }
        message.push(frame.body);
        if (hasFlag(frame.flags, MORE)) continue;
        output.enqueue(encodeMessage(await change(message)));
        message = [];
      }
    },
  });
}
