// Chromium, through ChromeDriver: plain WebDriver over fetch, on the loopback address.

/** The field in which WebDriver gives the id of an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** `until` gives up after this many milliseconds, and pauses for this many between two questions. */
const PATIENCE = 60_000;
const PAUSE = 100;

/** Sizes of paper, in inches. */
export const A4 = { paperWidth: 8.27, paperHeight: 11.69 };
export const LETTER = { paperWidth: 8.5, paperHeight: 11 };
/** Where a PDF declares a page: `/Type /Page`, and not `/Type /Pages`. */
const PDF_PAGE = /\/Type\s*\/Page\b/g;

/** The characters that stand for keys in WebDriver. */
export const KEYS = {
  shift: "\ue008",
  control: "\ue009",
  enter: "\ue007",
  end: "\ue010",
  left: "\ue012",
  right: "\ue014",
  down: "\ue015",
  release: "\ue000",
};

/** A name for the loopback address, which the browser treats as any site on plain HTTP. */
export const PLAIN_HOST = "course.test";

export function freePort() {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  listener.close();
  return listener.addr.port;
}

/** Asks until the answer is truthy. */
export async function until<T>(what: string, ask: () => Promise<T>): Promise<T> {
  let lastError: unknown;
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      lastError = error;
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
  }
  throw new Error(`Never saw ${what}`, { cause: lastError });
}

export async function openBrowser() {
  const port = freePort();
  const driver = new Deno.Command(Deno.env.get("CHROMEDRIVER") ?? "chromedriver", {
    args: [`--port=${port}`],
    stdout: "null",
    stderr: "null",
  }).spawn();
  let base = `http://127.0.0.1:${port}`;
  const call = async (method: string, path: string, body?: object) => {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  await until("ChromeDriver", () => call("GET", "/status"));
  const args = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1200,1000",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
  ];
  const isRoot = Deno.uid() === 0;
  if (isRoot) args.push("--no-sandbox");
  const { sessionId } = await call("POST", "/session", {
    capabilities: { alwaysMatch: { "goog:chromeOptions": { args }, timeouts: { script: null } } },
  });
  base += `/session/${sessionId}`;

  const run = (script: string, ...args: unknown[]) =>
    call("POST", "/execute/sync", { script, args });
  const find = async (selector: string) => {
    const element = await until(
      selector,
      () => run("return document.querySelector(arguments[0])", selector),
    );
    await run("arguments[0].scrollIntoView({ block: 'center' })", element);
    return `/element/${element[ELEMENT]}`;
  };
  const devtools = (cmd: string, params: object) =>
    call("POST", "/goog/cdp/execute", { cmd, params });
  return {
    run,
    devtools,
    async emulate({ width = 1366, height = 768, dark = false, calm = false }) {
      await devtools("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: false,
      });
      const features = [
        { name: "prefers-color-scheme", value: dark ? "dark" : "light" },
        { name: "prefers-reduced-motion", value: calm ? "reduce" : "no-preference" },
      ];
      await devtools("Emulation.setEmulatedMedia", { features });
    },
    /** Presses keys one by one, wherever the focus is. */
    press(keys: string) {
      const stroke = (value: string) => [{ type: "keyDown", value }, { type: "keyUp", value }];
      const actions = [...keys].flatMap(stroke);
      return call("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    /** Moves, presses and lifts a mouse or a finger. */
    point: (pointerType: string, actions: object[]) =>
      call("POST", "/actions", {
        actions: [{ type: "pointer", id: pointerType, parameters: { pointerType }, actions }],
      }),
    visit: (url: string) => call("POST", "/url", { url }),
    /** Goes to a new tab, and returns the one that it leaves. */
    async openTab(): Promise<string> {
      const left = await call("GET", "/window");
      await call("POST", "/window", await call("POST", "/window/new", {}));
      return left;
    },
    returnTo: (handle: string) => call("POST", "/window", { handle }),
    click: (selector: string) =>
      until(`a click on ${selector}`, async () => {
        await call("POST", `${await find(selector)}/click`, {});
        return true;
      }),
    type: async (selector: string, text: string) =>
      call("POST", `${await find(selector)}/value`, { text }),
    /** Waits until the element's text matches, and returns it. */
    sees: (selector: string, pattern: RegExp) =>
      until(`${pattern} in ${selector}`, async () => {
        const text: string = await run(
          "return document.querySelector(arguments[0]).textContent",
          selector,
        );
        return pattern.test(text) ? text : "";
      }),
    /** Prints the page, and returns how many sheets it takes. */
    async printedPages(paper: typeof A4) {
      const { data } = await devtools("Page.printToPDF", paper);
      return atob(data).match(PDF_PAGE)?.length;
    },
    screenshot: async () => Uint8Array.fromBase64(await call("GET", "/screenshot")),
    async [Symbol.asyncDispose]() {
      await call("DELETE", "");
      driver.kill();
      await driver.status;
    },
  };
}
