/** Put in by web/tools/bundle.mjs. */
declare const SETTINGS: { widths: number[]; bytes: number };

/** From web/templates/base.html. It never settles if the page is reloaded. */
declare function reloadIfReplaced(): Promise<void>;
