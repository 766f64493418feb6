// Drives real JupyterLab in a real browser.
import { jupyter } from "../../scripts/jupyter/install.ts";
import { freePort, KEYS, openBrowser, until } from "../support/browser.ts";
import { copyProject, ROOT, scratch } from "../support/run.ts";
import { assertEquals } from "../support/std.ts";

Deno.test("the tour, in JupyterLab", async (t) => {
  await jupyter("lab", { pinned: true });
  using folder = scratch();
  copyProject(folder.path);
  Deno.mkdirSync(`${folder.path}/notebooks/.jupyter`);
  Deno.symlinkSync(`${ROOT}/notebooks/.jupyter/env`, `${folder.path}/notebooks/.jupyter/env`);
  // Every cell must be in the page to be found, and Lab must not look for news or extensions.
  const settings = `${folder.path}/settings/@jupyterlab/notebook-extension`;
  Deno.mkdirSync(settings, { recursive: true });
  Deno.writeTextFileSync(`${settings}/tracker.jupyterlab-settings`, '{ "windowingMode": "none" }');
  const port = freePort(), token = crypto.randomUUID();
  const options = [
    "--no-browser",
    "--ip=127.0.0.1",
    `--port=${port}`,
    `--IdentityProvider.token=${token}`,
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const lab = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "scripts/lab.ts", "--lang", "en", "--jupyter", ...options],
    cwd: folder.path,
    env: {
      JUPYTERLAB_SETTINGS_DIR: `${folder.path}/settings`,
      JUPYTERLAB_WORKSPACES_DIR: `${folder.path}/workspaces`,
      JUPYTER_DATA_DIR: `${folder.path}/data`,
    },
    stdout: "null",
    stderr: "null",
  }).spawn();
  await using _ = { [Symbol.asyncDispose]: async () => void (lab.kill(), await lab.status) };
  await using browser = await openBrowser();
  await until("JupyterLab", async () => await (await fetch(`http://127.0.0.1:${port}/api`)).text());
  await browser.visit(`http://127.0.0.1:${port}/?token=${token}`);

  /** The selector of the cell whose code has `text`. */
  async function cell(text: string) {
    const script =
      `const cell = [...document.querySelectorAll(".jp-CodeCell")].find((cell) => cell.querySelector(".cm-content")?.textContent.includes(arguments[0]));
      cell?.scrollIntoView();
      return cell && "#" + (cell.id ||= "cell" + Math.random().toString(36).slice(2));`;
    return await until(text, () => browser.run(script, text));
  }
  async function runCell(selector: string, code?: string) {
    await browser.click(`${selector} .cm-content`);
    const retype = code === undefined ? "" : `${KEYS.control}a${KEYS.release}${code}`;
    await browser.type(`${selector} .cm-content`, `${retype}${KEYS.shift}${KEYS.enter}`);
  }

  await t.step("pictures show before anything is trusted", async () => {
    await until(
      "a picture",
      () => browser.run('return document.querySelector(".jp-OutputArea img")?.naturalWidth'),
    );
    assertEquals(await browser.run('return document.querySelector(".dedale")'), null);
    await browser.sees(".jp-StatusBar-Widget", /Deno \| Idle/);
    await runCell(await cell("useLanguage"));
  });
  await t.step("tiles slide, by mouse and by keyboard", async () => {
    const game = await cell("123/046/758");
    await runCell(game);
    await browser.click(`${game} [data-tile="4"]`);
    await browser.sees(`${game} [role=status]`, /Moves: 1 d/);
    await browser.type(`${game} .dedale`, KEYS.down + KEYS.right);
    await browser.sees(`${game} [role=status]`, /Solved! Moves: 3 dbd/);
  });
  await t.step("a player steps and plays", async () => {
    const player = await cell("867/254/301");
    await runCell(player);
    await browser.click(`${player} [data-do=forward]`);
    await browser.sees(`${player} [role=status]`, /Step 1\/31/);
    await browser.click(`${player} [data-do=play]`);
    await browser.sees(`${player} [role=status]`, /Step [3-9]\/31/);
    await browser.type(`${player} .dedale`, KEYS.end + KEYS.left);
    await browser.sees(`${player} [role=status]`, /Step 30\/31/);
  });
  await t.step(
    "wrong answers get their feedback, and the kernel outlives an endless loop",
    async () => {
      await browser.run(
        'document.querySelector(".jp-CodeCell:last-of-type, .jp-Cell:last-child").scrollIntoView()',
      );
      const [answer, check] = [await cell("function concat"), await cell('check("concat"')];
      const attempts = {
        "return b + a;": /✗ The move comes before.*expected/s,
        "for (;;);": /✗ The loop at line 1 was still going/,
        "return a + b;": /✓ Right/,
      };
      for (const [code, feedback] of Object.entries(attempts)) {
        await runCell(answer, `function concat(a, b) { ${code} }`);
        await runCell(check);
        await browser.sees(`${check} .jp-OutputArea`, feedback);
      }
    },
  );
});
