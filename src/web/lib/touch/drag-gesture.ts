import { on } from 'svelte/events';
import { distance, Stroke, type Point } from './stroke.ts';

/** A finger picks something up once it has been still for this long. */
const HOLD_MS = 400;
/** A finger that shifts by more than this is not yet still, so its hold starts again. */
const TREMBLE_PX = 3;
/** A finger that lands this soon after the page last moved is there to stop it. */
const AFTER_SCROLL_MS = 200;

export interface DragListener<Item> {
  /** Gives what a press on this element would pick up, if anything. */
  itemAt(element: Element): Item | undefined;
  lift(item: Item, start: Point, by: 'mouse' | 'finger'): void;
  /** This is never called for a finger that only trembles. */
  move(point: Point): void;
  /** `could_scroll` says that the finger may only have rested and then tried to scroll. */
  drop(could_scroll: boolean): void;
  cancel(): void;
}

interface Press<Item> {
  item: Item;
  element: Element;
  pointer_id: number;
  by: 'mouse' | 'finger';
  stroke: Stroke;
  still_at: Point;
  is_lifted: boolean;
}

function pointOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}

/** Tells a drag from a tap and from a scroll, anywhere on the page. A pen counts as a finger, since it scrolls too. */
export class DragGesture<Item> {
  #press: Press<Item> | null = null;
  #hold_timer: ReturnType<typeof setTimeout> | undefined;
  #scrolled_at_ms = -Infinity;
  #is_click_from_drag = false;

  constructor(private readonly listener: DragListener<Item>) {}

  /** Listens until the function that it returns is called. */
  listen(): () => void {
    const stops = [
      on(window, 'pointerdown', (event) => this.#begin(event)),
      on(window, 'pointermove', (event) => this.#follow(event)),
      on(window, 'pointerup', (event) => this.#release(event)),
      on(window, 'pointercancel', () => this.#cancel()),
      on(window, 'blur', () => this.#cancel()),
      on(window, 'keydown', ({ key }) => key === 'Escape' && this.#cancel()),
      on(window, 'scroll', () => this.#noteScroll()),
      on(window, 'contextmenu', (event) => this.#answerMenu(event)),
      on(window, 'click', (event) => this.#checkClick(event), { capture: true }),
      // A browser reads `touch-action` as the finger lands, so only this can keep the page still after a hold. iOS heeds
      // it only if it was listening before the touch began.
      on(window, 'touchmove', (event) => this.#holdPageStill(event), { passive: false }),
    ];
    return () => {
      stops.forEach((stop) => stop());
      this.#cancel();
    };
  }

  #begin(event: PointerEvent): void {
    // This may be a second finger, which calls the first one's drag off.
    this.#cancel();
    if (!event.isPrimary || event.button !== 0) return;
    this.#is_click_from_drag = false;
    const by = event.pointerType === 'mouse' ? 'mouse' : 'finger';
    if (by === 'finger' && performance.now() - this.#scrolled_at_ms < AFTER_SCROLL_MS) return;
    const element = event.target as Element;
    const item = this.listener.itemAt(element);
    if (item === undefined) return;
    const start = pointOf(event);
    this.#press = {
      item,
      element,
      pointer_id: event.pointerId,
      by,
      stroke: new Stroke(start),
      still_at: start,
      is_lifted: false,
    };
    if (by === 'finger') this.#startHold(this.#press, start);
  }

  #startHold(press: Press<Item>, point: Point): void {
    press.still_at = point;
    clearTimeout(this.#hold_timer);
    this.#hold_timer = setTimeout(() => this.#lift(press), HOLD_MS);
  }

  #follow(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointer_id !== event.pointerId) return;
    const point = pointOf(event);
    press.stroke.extendTo(point);
    // A second mouse button arrives as a move, and not as a press.
    if (press.by === 'mouse' && event.buttons !== 1) this.#cancel();
    else if (!press.stroke.has_moved) this.#tremble(press, point);
    else if (press.is_lifted) this.listener.move(point);
    else if (press.by === 'mouse') this.#pull(press, point);
    // A finger that moves before its hold is over, however slowly, is scrolling.
    else this.#cancel();
  }

  #tremble(press: Press<Item>, point: Point): void {
    if (press.by === 'finger' && !press.is_lifted && distance(press.still_at, point) > TREMBLE_PX)
      this.#startHold(press, point);
  }

  #pull(press: Press<Item>, point: Point): void {
    // Some browsers report nothing of a mouse that is over a disabled button, unless it is captured.
    if (press.element.isConnected) press.element.setPointerCapture(press.pointer_id);
    this.#lift(press);
    this.listener.move(point);
  }

  #lift(press: Press<Item>): void {
    press.is_lifted = true;
    this.#is_click_from_drag = true;
    this.listener.lift(press.item, press.stroke.start, press.by);
  }

  #release(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointer_id === event.pointerId && this.#end())
      this.listener.drop(press.by === 'finger' && press.stroke.could_scroll);
  }

  #cancel(): void {
    if (this.#end()) this.listener.cancel();
  }

  /** Forgets the press, and says whether it had picked anything up. */
  #end(): boolean {
    const was_lifted = this.#press?.is_lifted ?? false;
    this.#press = null;
    clearTimeout(this.#hold_timer);
    return was_lifted;
  }

  #noteScroll(): void {
    this.#scrolled_at_ms = performance.now();
    if (this.#press?.by === 'finger' && !this.#press.is_lifted) this.#cancel();
  }

  #holdPageStill(event: TouchEvent): void {
    if (!this.#press?.is_lifted) return;
    // A move that can't be cancelled is one that the browser is scrolling with already.
    if (event.cancelable) event.preventDefault();
    else this.#cancel();
  }

  /** Android answers a long press with a menu, which would take the touch away. */
  #answerMenu(event: Event): void {
    if (this.#press?.by === 'finger') event.preventDefault();
    else this.#cancel();
  }

  /** The click that follows a drag is no tap. The keyboard's clicks have a count of zero. */
  #checkClick(event: MouseEvent): void {
    if (!this.#is_click_from_drag || event.detail === 0) return;
    this.#is_click_from_drag = false;
    event.preventDefault();
    event.stopPropagation();
  }
}
