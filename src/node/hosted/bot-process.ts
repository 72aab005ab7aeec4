import type { Readable } from 'node:stream';
import * as v from 'valibot';
import type { InputError } from '../../i18n/problem.ts';
import { hostedProblem } from '../../i18n/problems/hosted.ts';
import { type Confined, type Program, startConfined } from '../confine/confine.ts';
import { causeOfExit, excerpt, excessProblem, statusOf } from '../programs/run.ts';

/** The time and output that a bot may take. `outputMb` is for each answer. */
export const BOT_LIMITS = { startMs: 10_000, lateMs: 3000, lineMb: 1, outputMb: 10 } as const;

/** How long a bot whose input has ended has before it is killed. */
const GRACE_MS = 200;
/** How long it has to end and so flush its output, once it is too late. */
const FLUSH_MS = 700;
const KEPT_OF_ERRORS = 4000;
const KEPT_MESSAGES = 100;
const KEPT_ANSWERS = 100_000;

const MessageSchema = v.looseObject({ type: v.string() });
export type Message = v.InferOutput<typeof MessageSchema>;

/** A line that a bot printed, and that was no message. */
export type OutputListener = (line: string) => void;

export interface Listeners {
  readonly onOutput: OutputListener;
  /** Each line that the bot is sent (`<`), and each that it answers (`>`). */
  readonly onExchange?: (way: '<' | '>', line: string) => void;
}

/** Who writes the messages: our own runner, or the program, as JSON or as text in which every line is an `answer`. */
type Dialect = 'runner' | 'json' | 'text';

function parseMessage(line: string): Message | null {
  // A failed parse is slow, and a bot may print a million lines.
  if (!line.startsWith('{')) return null;
  try {
    return v.parse(MessageSchema, JSON.parse(line));
  } catch {
    return null;
  }
}

/** A program that exchanges messages, one a line. However it fails, `receive` rejects with the reason. */
export class BotProcess {
  readonly #process: Confined;
  readonly #dialect: Dialect;
  readonly #onExchange: Listeners['onExchange'];
  readonly #unread: Message[] = [];
  /** Since the last answer: the lines of standard output that look like messages and are not, and how much was printed. */
  #garbled: string[] = [];
  #printed = 0;
  #unfinishedLine = '';
  #errors = '';
  #failure: InputError | null = null;
  #wake = (): void => {};

  constructor(program: Program, dialect: Dialect, { onOutput, onExchange }: Listeners) {
    this.#dialect = dialect;
    this.#onExchange = onExchange;
    this.#process = startConfined(program, (excess) => this.#fail(excessProblem(excess)));
    const { child } = this.#process;
    child.stdin.on('error', () => {});
    this.#readLines(child.stdout, (line) => this.#hear(line) || onOutput(line));
    this.#readLines(child.stderr, onOutput);
    child.stderr.on('data', (text) => {
      this.#errors = (this.#errors + text).slice(-KEPT_OF_ERRORS);
    });
    child.on('error', ({ message }) => this.#fail(hostedProblem.exited(-1, message)));
    child.on('close', (code, signal) => this.#fail(causeOfExit(statusOf(code, signal), this.#errors)));
  }

  send(message: Message): void {
    this.write(`${JSON.stringify(message)}\n`);
  }

  write(lines: string): void {
    if (this.#onExchange) for (const line of lines.trimEnd().split('\n')) this.#onExchange('<', line);
    this.#process.child.stdin.write(lines);
  }

  /** The next message of one of these types. Others before it are passed over. */
  async receive(types: readonly string[], withinMs: number): Promise<Message> {
    await this.#waitFor(types, withinMs);
    const message = this.#take(types);
    if (message) return message;
    // Finding the cause may end the bot, and that exit is not the reason.
    this.#failure = this.#failure ?? (await this.#causeOfSilence(types, withinMs / 1000));
    this.#process.kill();
    throw this.#failure;
  }

  /** Ends its input, and kills it if that is not enough. */
  close(): void {
    this.#process.child.stdin.end();
    setTimeout(this.#process.kill, GRACE_MS).unref();
  }

  /** Returns when such a message is there, the bot has failed, or the time is up. */
  async #waitFor(types: readonly string[], withinMs: number): Promise<void> {
    let isTimeUp = false;
    const giveUp = (): void => {
      isTimeUp = true;
      this.#wake();
    };
    // If this process was the one held up, the answer may be there already, and is read before an immediate runs.
    const timer = setTimeout(() => setImmediate(giveUp), withinMs);
    while (!isTimeUp && !this.#failure && !this.#unread.some(({ type }) => types.includes(type))) {
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    clearTimeout(timer);
  }

  #take(types: readonly string[]): Message | undefined {
    const count = this.#unread.findIndex(({ type }) => types.includes(type)) + 1;
    if (count === 0) return undefined;
    this.#garbled = [];
    this.#printed = 0;
    return this.#unread.splice(0, count).pop();
  }

  /** Node's own reader of lines has no limit on their length. */
  #readLines(stream: Readable, onLine: (line: string) => void): void {
    let rest = '';
    stream.setEncoding('utf8').on('data', (text: string) => {
      const lines = (rest + text).split('\n');
      rest = lines.pop() ?? '';
      if (stream === this.#process.child.stdout) {
        // Any white space ends a number.
        if (this.#dialect === 'text' && /^\s*\d+\s+$/.test(rest)) [lines[lines.length], rest] = [rest, ''];
        this.#unfinishedLine = rest.trim();
      }
      for (const line of lines) if (line.trim()) onLine(line.trim());
      this.#printed += text.length;
      const { lineMb, outputMb } = BOT_LIMITS;
      if (rest.length <= lineMb * 1e6 && this.#printed <= outputMb * 1e6) return;
      stream.destroy();
      this.#fail(rest.length > lineMb * 1e6 ? hostedProblem.longLine(lineMb) : hostedProblem.flood(outputMb));
    });
  }

  /** Returns whether the line was a message. */
  #hear(line: string): boolean {
    const message = this.#dialect === 'text' ? { type: 'answer', text: line } : parseMessage(line);
    if (!message) {
      if (line.includes('type') && this.#garbled.push(line) > KEPT_MESSAGES) this.#garbled.shift();
      return false;
    }
    this.#onExchange?.('>', line);
    // Answers in text are taken in their order, however early they come.
    if (this.#dialect === 'text') {
      if (this.#unread.length < KEPT_ANSWERS) this.#unread.push(message);
    } else if (this.#unread.push(message) > KEPT_MESSAGES) this.#unread.shift();
    this.#wake();
    return true;
  }

  async #causeOfSilence(types: readonly string[], seconds: number): Promise<InputError> {
    if (this.#dialect === 'runner') return hostedProblem.silent(seconds);
    const isText = this.#dialect === 'text';
    if (isText && this.#unfinishedLine) return hostedProblem.noNewline();
    const isAnswer = (line: string): boolean => new RegExp(`type["']?\\s*:\\s*["'](${types.join('|')})["']`).test(line);
    if (!this.#garbled.some(isAnswer) && !isAnswer(this.#unfinishedLine)) {
      // A program flushes when it ends, so an answer that comes now was waiting in its buffer.
      this.#process.child.stdin.end();
      await this.#waitFor(types, FLUSH_MS);
      if (this.#take(types) || (isText && this.#unfinishedLine)) return hostedProblem.notFlushed();
    }
    const garbled = [...this.#garbled, this.#unfinishedLine].findLast(isAnswer);
    if (garbled === undefined) return hostedProblem.silentOrUnflushed(seconds);
    if (parseMessage(garbled)) return hostedProblem.noNewline();
    const isJoined = parseMessage(garbled.slice(garbled.search(/\{\s*"/), garbled.lastIndexOf('}') + 1)) !== null;
    return (isJoined ? hostedProblem.joinedMessage : hostedProblem.notJson)(excerpt(garbled));
  }

  #fail(failure: InputError): void {
    this.#failure ??= failure;
    this.#process.kill();
    this.#wake();
  }
}
