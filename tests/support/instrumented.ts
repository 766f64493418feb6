// Runs modules that were not written for the runner through it: `deno test -A THIS -- FILE...`
import { Instance } from "../../lib/runner/instance.ts";
import { Meter } from "../../lib/runner/meter.ts";
import { Program, type Resolver } from "../../lib/runner/program.ts";
import { Source } from "../../lib/typescript/source.ts";
import * as asserts from "./assert.ts";
import { nodeModule } from "./node_module.ts";

const resolve: Resolver = (specifier, request) => {
  if (specifier.startsWith("node:")) return nodeModule(specifier);
  const url = new URL(specifier, request.source.name).href;
  if (url === import.meta.resolve("./assert.ts")) return asserts;
  const text = Deno.readTextFileSync(new URL(url));
  const type = request.find("attributes")?.text.match(/text|json/)?.[0];
  if (type === "json") return { default: JSON.parse(text) };
  if (type === "text") return { default: text };
  return new Source(text, url);
};

/** The runner cannot rewrite itself, for it uses the names that it reserves. These imports lead to it. */
const NEEDS_RUNNER = /lib\/(course|runner)\/|scripts\/|notebooks\/|support\/(course|marked_class)/;

const paths = Deno.args
  .filter((word) => !word.startsWith("--"))
  .filter((path) => !NEEDS_RUNNER.test(Deno.readTextFileSync(path)));
const files = paths.map((path) => new URL(`file://${Deno.realPathSync(path)}`).href);
const imports = files.map((url) => `import "${url}";`).join("\n");
const program = new Program(new Source(imports, import.meta.url)).load(resolve);
const meter = new Meter();
await new Instance(program, { meter, globals: {} }).run();

Deno.test("the tests above ran on rewritten code", () => {
  asserts.assert(meter.steps > 0);
  asserts.assert(program.modules.size > files.length);
});
