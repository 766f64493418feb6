/**
 * Jupyter's messages. After some frames of routing come a delimiter, a signature, and four frames
 * of JSON: the header, the parent's header, the metadata and the content.
 *
 * @module
 */
import type { Message } from "./zmtp.ts";

/** The part of a message's content that is used here. */
export interface Content {
  readonly code: string;
  readonly traceback: readonly string[];
}

/** What to do to the content of the messages of one type. */
export interface Change {
  readonly type: string;
  apply(content: Content): Content;
}

const DELIMITER = "<IDS|MSG>";
const SIGNED_FRAMES = 4;
const ALGORITHM = { name: "HMAC", hash: "SHA-256" };

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The signature of some frames. An empty key means that messages are not signed. */
async function signatureOf(frames: Message, key: string): Promise<string> {
  if (key === "") return "";
  const { subtle } = crypto;
  const secret = await subtle.importKey("raw", encoder.encode(key), ALGORITHM, false, ["sign"]);
  const bytes = await new Blob(frames).arrayBuffer();
  const signature = await subtle.sign(ALGORITHM.name, secret, bytes);
  return new Uint8Array(signature).toHex();
}

/** The message, changed. One that is not rightly signed is left for its receiver to refuse. */
export async function changed(message: Message, change: Change, key: string): Promise<Message> {
  const delimiter = message.findIndex((frame) => decoder.decode(frame) === DELIMITER);
  if (delimiter < 0) return message;
  const routing = message.slice(0, delimiter + 1);
  const [signature, ...rest] = message.slice(delimiter + 1);
  const signed = rest.slice(0, SIGNED_FRAMES);
  const buffers = rest.slice(SIGNED_FRAMES);
  if (signed.length < SIGNED_FRAMES) return message;
  if (decoder.decode(signature) !== await signatureOf(signed, key)) return message;

  const [header, parent, metadata, content] = signed;
  if (JSON.parse(decoder.decode(header)).msg_type !== change.type) return message;
  const newContent = change.apply(JSON.parse(decoder.decode(content)));
  const newSigned = [header, parent, metadata, encoder.encode(JSON.stringify(newContent))];
  const newSignature = encoder.encode(await signatureOf(newSigned, key));
  return [...routing, newSignature, ...newSigned, ...buffers];
}
