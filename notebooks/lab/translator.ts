/**
 * Puts Lab's menus and dialogs in French. A message that the catalogue lacks stays in English.
 *
 * @module
 */
import { FRENCH } from "./french.ts";
import type { Plugin } from "./lab_types.ts";
import { type Scope, sharedModule } from "./shared_modules.ts";

/** A message for one thing, the same for several, how many there are, then other values. */
type Counted = [one: string, several: string, count: number, ...values: unknown[]];

function inFrench(message: string): string {
  return Object.hasOwn(FRENCH, message) ? FRENCH[message] : message;
}

/** Lab takes the translator that is registered last, so its own need not be disabled. */
export async function frenchPlugin(scope: Scope): Promise<Plugin> {
  const { ITranslator, nullTranslator } = await sharedModule(scope, "@jupyterlab/translation");
  // It translates nothing, and puts the values in place of %1, %2…
  const filler = nullTranslator.load("jupyterlab");
  const gettext = (message: string, ...values: unknown[]): string =>
    filler.gettext(inFrench(message), ...values);
  const ngettext = (...[one, several, count, ...values]: Counted): string =>
    gettext(count > 1 ? several : one, count, ...values);
  const pgettext = (_context: string, message: string, ...values: unknown[]): string =>
    gettext(message, ...values);
  const npgettext = (_context: string, ...counted: Counted): string => ngettext(...counted);
  const dcnpgettext = (_domain: string, _context: string, ...counted: Counted): string =>
    ngettext(...counted);
  const shortNames = { __: gettext, _n: ngettext, _p: pgettext, _np: npgettext };
  const bundle = { gettext, ngettext, pgettext, npgettext, dcnpgettext, ...shortNames };
  const translator = { languageCode: "fr", load: () => bundle };
  const { Dialog } = await sharedModule(scope, "@jupyterlab/apputils");
  return {
    id: "dedale:french",
    autoStart: true,
    provides: ITranslator,
    activate({ shell, restored }): unknown {
      // Lab's own translator claims these as it starts.
      restored.then(() => {
        document.documentElement.lang = "fr";
        shell.translator = translator;
        Dialog.translator = translator;
      });
      return translator;
    },
  };
}
