// A site, built by its task, and served from a sub-folder over plain HTTP.
import { LITE_VERSION, liteFiles } from "../../scripts/site/lite.ts";
import { serve } from "../../scripts/site/serve.ts";
import { PLAIN_HOST } from "./browser.ts";
import { commandsIn, copyProject, ROOT, scratch } from "./run.ts";

/** A copy of the project, a server, and a way to build a site from the one into the other. */
export async function siteHost() {
  await liteFiles();
  const folder = scratch();
  const project = `${folder.path}/project`;
  const lite = `notebooks/.jupyter/lite-${LITE_VERSION}`;
  copyProject(project);
  Deno.mkdirSync(`${project}/notebooks/.jupyter`);
  Deno.symlinkSync(`${ROOT}/${lite}`, `${project}/${lite}`);
  const server = serve(`${folder.path}/www`, 0);
  const { task } = commandsIn(project);
  return {
    folder,
    task,
    /** Builds a site in place of the one that was at `name`, and returns its address. */
    async build(name: string, ...options: string[]) {
      const site = `${folder.path}/www/${name}`;
      Deno.mkdirSync(site, { recursive: true });
      Deno.removeSync(site, { recursive: true });
      await task("site", site, ...options);
      return `http://${PLAIN_HOST}:${server.addr.port}/${encodeURI(name)}/`;
    },
    async [Symbol.asyncDispose]() {
      await server.shutdown();
      folder[Symbol.dispose]();
    },
  };
}
