import { roomWords } from '../../i18n/room.ts';
import { webWords } from '../../i18n/web.ts';
import type { App, View } from '../app.ts';
import type { Canvas } from '../screen/canvas.ts';
import { qrLines } from '../screen/qr.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage } from '../screen/widgets.ts';
import type { JoinedRoom } from './joined.ts';

/** Scanners expect dark on light, whatever the skin. */
const [WHITE, BLACK] = [15, 0];

/** The room's link in full and, where it can be drawn, as a QR code. Any key closes it. */
export class InviteView implements View {
  readonly key: () => void;
  readonly #app: App;
  readonly #joined: JoinedRoom;

  constructor(app: App, joined: JoinedRoom, close: () => void) {
    this.#app = app;
    this.#joined = joined;
    this.key = close;
  }

  draw(canvas: Canvas, theme: Theme): null {
    const { client, link } = this.#joined;
    const words = this.#app.say(roomWords);
    const page = drawPage(canvas, words.named(client.code), [['Esc', this.#app.say(webWords).back]], theme);
    const lines = canvas.wrap(link, page.width);
    for (const [line, text] of lines.entries()) canvas.write(page.x, page.y - 1 + line, text, theme.strong);
    const code = qrLines(link, false);
    if (theme.glyphs !== 'all' || lines.length + code.length > page.height + 2) return null;
    for (const [line, text] of code.entries())
      canvas.writeCentred(page, page.y - 1 + lines.length + line, text, WHITE, BLACK);
    return null;
  }
}
