// What Python sends (see encoding.py and widgets/kit/session.py), and what the page sends back.

/**
 * @typedef {[left: number, top: number, width: number, height: number]} Box
 * @typedef {{text?: string, math?: string, color: string, bold?: boolean, swatch?: boolean,
 *   link?: [lesson: string, section: string] | null}} Piece
 * @typedef {{name: string, label: string, moves: string, removable: boolean, halo: boolean}} Handle
 *
 * The numbers in `runs`, `xy` and `radii` are whole tenths of a pixel.
 * @typedef {{kind: "path", key: string, runs: number[][], stroke: string | null, width: number,
 *   dashed: boolean, fill: string | null, opacity: number}} PathShape
 * @typedef {{kind: "dots", key: string, xy: number[], radii: number[], styles: [string, string][],
 *   style: number[], outlines: Record<string, number[][] | null>, hollow: boolean, opacity: number,
 *   labels: string[], handle: Handle | null, bulk: boolean}} DotsShape
 * @typedef {{kind: "words", key: string, x: number, y: number, text: string, color: string,
 *   anchor: string, size: number, bold: boolean, halo: boolean, upright: boolean}} WordsShape
 * @typedef {{kind: "bitmap", key: string, box: Box, png: string, smooth: boolean}} BitmapShape
 * @typedef {PathShape | DotsShape | WordsShape | BitmapShape} Shape
 *
 * @typedef {{key: string, room: Box, heading: Box, title: Piece[], legend: Piece[]}} Placed
 * @typedef {Placed & {kind: "plot", box: Box, clickable: boolean, axes: Shape[], marks: Shape[]}} Plot
 * @typedef {Placed & {kind: "board", lines: Piece[][], size: number, tint: string | null}} Board
 * @typedef {{text: Piece[], tint: string | null, strength: number, action: string | null,
 *   label: string, pressed: boolean | null}} Cell
 * @typedef {Placed & {kind: "table", header: Piece[][], rows: Cell[][], align: string,
 *   widths: number[], size: number}} Table
 * @typedef {Plot | Board | Table} Panel
 *
 * @typedef {{name: string, label: string, enabled: boolean, under: string}} Named
 * @typedef {{accept: string, most_bytes: number, entry: string}} Files
 * @typedef {Named & {kind: "select", options: string[], value: string,
 *   files: Files | null}} Select
 * @typedef {Named & {kind: "slider", values: number[], texts: string[], index: number}} Slider
 * @typedef {Named & {kind: "toggle", value: boolean}} Toggle
 * @typedef {Named & {kind: "button", primary: boolean}} Button
 * @typedef {Named & {kind: "textbox", value: string, placeholder: string, submit: string | null,
 *   letters: number}} TextBox
 * @typedef {Named & {kind: "textarea", value: string, placeholder: string, rows: number}} TextArea
 * @typedef {Named & ({kind: "download"} | {kind: "print"} | {kind: "upload", files: Files} |
 *   {kind: "clock", seconds: number})} Extra
 * @typedef {Select | Slider | Toggle | Button | TextBox | TextArea | Extra} Control
 *
 * @typedef {{answers: string, title: string, size: [number, number], panels: Panel[],
 *   widths: [narrowest: number, widest: number], roomWidth: number,
 *   hasStepBar: boolean, tools: string[], printouts: string[], isPaper: boolean,
 *   stepsFirst: boolean,
 *   showsAll: boolean | null,
 *   caption: Piece[], step: number, lastStep: number | null, controls: Control[],
 *   stacked: boolean, flows: boolean, stops: string[], isAtEnd: boolean, canUndo: boolean,
 *   canResume: boolean, asksFirst: boolean | null, asking: boolean, glide: boolean,
 *   notice: {text: string, isError: boolean} | null}} Frame
 * @typedef {{type: string, gesture?: string, by?: number, [detail: string]: unknown}} Message
 * @typedef {{title: string, slides: {heading: string, pictures: Frame[],
 *   lines: {role: string, text: Piece[]}[]}[]}} Handout
 * @typedef {{answers: string} & ({type: "code" | "link", text: string} | ({type: "print"} & Handout) |
 *   {type: "file", name: string, mime: string})} Delivery
 * @typedef {{send(message: Message): void, slowNote: string, hasLinks?: boolean,
 *   address(anchor: HTMLAnchorElement, lesson: string, section: string): unknown}} Host
 *
 * @typedef {{connect(slot: () => void): void, disconnect(slot: () => void): void}} Signal
 * @typedef {{status: string, statusChanged: Signal, disposed: Signal, isDisposed: boolean}} Kernel
 * @typedef {{get(name: string): string, send(message: object): void,
 *   on(event: string, callback: (...details: never[]) => void): void,
 *   widget_manager?: {kernel?: Kernel | null, rendermime?: Links,
 *     get_model?(id: string): Promise<{comm?: {on_msg(handler: unknown): void}}>}}} Model
 * @typedef {{resolver?: {resolveUrl(url: string): Promise<string>},
 *   linkHandler?: {handleLink(node: HTMLElement, path: string, hash: string): void}}} Links
 */

export {};
