import type { Rectangle } from '../physics/index.js';
import { clamp } from './vectors.js';

/** The whole numbers that a game gets on one tick, by channel name. 0 or absent is "at rest". */
export type Inputs = Readonly<Record<string, number>>;

interface ChannelBase {
  name: string;
  /** Which player it belongs to, from 0. */
  seat: number;
  /** What it does, for the list of controls. */
  label: string;
}

/** A part of the field: a rectangle, or a span of x or y. One zone alone may have the mouse. */
export type Zone = (Rectangle | { along?: 'x' | 'y'; from: number; to: number }) & {
  hasMouse?: boolean;
};

/** From −`AXIS_FULL` to `AXIS_FULL`. Keys are named by position, as in `KeyboardEvent.code`. */
export interface AxisChannel extends ChannelBase {
  kind: 'axis';
  /** Which way of a stick moves it. By default, the way of its seat's position, or else x. */
  along?: 'x' | 'y';
  less: readonly string[];
  more: readonly string[];
}

/** Where the player points. It rests while they steer by an axis instead. */
export interface PositionChannel extends ChannelBase {
  kind: 'position';
  along: 'x' | 'y';
  /** Takes only a press that began within this. */
  zone?: Zone;
  /** Where a knob's two ends put it. By default, at the field's edges. */
  sweep?: { from: number; to: number };
}

/** How far any knob is turned, for one tick each time that it moves. */
export interface DialChannel extends ChannelBase {
  kind: 'dial';
}

/** A click of a wheel: −1 or 1 for one tick. Each press of a key, or repeat of it, is a click. */
export interface EncoderChannel extends ChannelBase {
  kind: 'encoder';
  /** `Shift+ArrowUp` is that key with Shift held. */
  less: readonly string[];
  more: readonly string[];
  /** With this, the mouse wheel turns it too, as does a sideways drag of so many units a click. */
  dragUnits?: number;
}

/** Where a button or a finger went down, as a position, for one tick. */
export interface PressChannel extends ChannelBase {
  kind: 'press';
  along: 'x' | 'y';
}

/** The speed of a flick in units per second, for the one tick after it ends. */
export interface FlickChannel extends ChannelBase {
  kind: 'flick';
  along: 'x' | 'y';
}

/** A new value for the live option of the same name, for one tick. */
export interface SettingChannel extends ChannelBase {
  kind: 'setting';
}

/** Which card of an offer was picked, for one tick. */
export interface ChoiceChannel extends ChannelBase {
  kind: 'choice';
}

/** 1 while held. A tap between two ticks is held for one. */
export interface ButtonChannel extends ChannelBase {
  kind: 'button';
  keys: readonly string[];
  /** Whether a click or a tap presses it too. */
  tap?: boolean;
  /** Whether a mouse button or a finger holds it for as long as it is down. */
  hold?: boolean;
  /** Where a press must begin. Without `tap` or `hold`, a press there holds it, and does no more. */
  zone?: Zone;
  /** Whether the pause menu offers it, for devices that lack its keys. */
  isInMenu?: boolean;
}

export type Channel =
  | AxisChannel
  | PositionChannel
  | DialChannel
  | ButtonChannel
  | EncoderChannel
  | PressChannel
  | FlickChannel
  | SettingChannel
  | ChoiceChannel;

export const AXIS_FULL = 100;
/** Finer than a pixel on most screens, and coarse enough to keep a recording small. */
const POSITIONS_PER_UNIT = 8;
const DIAL_STEPS = 1000;

/** From −1 to 1. */
export function readAxis(inputs: Inputs, name: string): number {
  return clamp((inputs[name] ?? 0) / AXIS_FULL, -1, 1);
}

export function encodeAxis(share: number): number {
  return Math.round(clamp(share, -1, 1) * AXIS_FULL) + 0;
}

/** In field units, or `undefined` if the player is not pointing. */
export function readPosition(inputs: Inputs, name: string): number | undefined {
  const value = inputs[name] ?? 0;
  return value > 0 ? (value - 1) / POSITIONS_PER_UNIT : undefined;
}

export function encodePosition(units: number): number {
  return 1 + Math.round(Math.max(0, units) * POSITIONS_PER_UNIT);
}

/** From 0 to 1, or `undefined` if no knob has moved on this tick. */
export function readDial(inputs: Inputs, name: string): number | undefined {
  const value = inputs[name] ?? 0;
  return value > 0 ? Math.min(1, (value - 1) / DIAL_STEPS) : undefined;
}

export function encodeDial(share: number): number {
  return 1 + Math.round(share * DIAL_STEPS);
}

export function isHeld(inputs: Inputs, name: string): boolean {
  return (inputs[name] ?? 0) !== 0;
}

/** −1, 0 or 1. */
export function readEncoder(inputs: Inputs, name: string): number {
  return Math.sign(inputs[name] ?? 0);
}

/** A whole number from 0 up, or `undefined` if the setting has not changed on this tick. */
export function readSetting(inputs: Inputs, name: string): number | undefined {
  const value = inputs[name] ?? 0;
  return value > 0 ? value - 1 : undefined;
}

export function encodeSetting(value: number): number {
  return value + 1;
}

/** The card that was picked, counted from 0, or `undefined` if none was on this tick. */
export const readChoice = readSetting;
export const encodeChoice = encodeSetting;
