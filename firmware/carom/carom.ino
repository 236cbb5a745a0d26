// Carom's board: it reports knobs, buttons and an encoder, and shows the picture it is sent.
// It knows no game. docs/arduino.md has the wiring and the protocol.
#include <util/crc16.h>

// How your matrix is wired. Change these if the picture is dark, inverted, turned or mirrored.
#ifndef COLUMNS_FIRST
#define COLUMNS_FIRST 1  // the columns hang on the second 74HC595, so their byte goes out first
#endif
#ifndef COLUMN_ON
#define COLUMN_ON LOW
#endif
#ifndef ROW_ON
#define ROW_ON HIGH
#endif
#ifndef MIRROR_COLUMNS
#define MIRROR_COLUMNS 0
#endif
#ifndef MIRROR_ROWS
#define MIRROR_ROWS 0
#endif

const byte LATCH_PIN = 8, DATA_PIN = 11, CLOCK_PIN = 12;
const byte ENCODER_PINS[] = {2, 3};
const byte BUTTON_PINS[] = {4, 5, 6};
const byte KNOB_PINS[] = {A0, A1};

const byte VERSION = 1;
const byte SYNC = 0xA5;
const byte HELLO = 'H', PICTURE = 'P', GREETING = 'G', REPORT = 'R';
const byte HEADER_BYTES = 3, CHECK_BYTES = 2, SIZE = 8;

// All work is done on a steady beat, so that every column is lit for as long as the others.
const unsigned int BEAT_MICROSECONDS = 1000;
const byte BEATS_PER_REPORT = 4;
const byte DEBOUNCE_BEATS = 20;
const unsigned int PATIENCE_BEATS = 2000;

const byte KNOB_SAMPLES = 5;
const unsigned int UNSEEN = 0xFFFF;
const int BELOW_PULL_UP = 980;
// Longer than a spark, or a cycle of the hum that a finger brings.
const byte BEATS_TO_BE_SEEN = 60;

struct Knob {
  byte lowBeats;
  int samples[KNOB_SAMPLES];
};

Knob knobs[sizeof KNOB_PINS];
byte buttons;
volatile byte encoderClicks;
byte rows[SIZE];
unsigned int beatsToListen;

// Frames

unsigned int checkOf(const byte *bytes, byte length) {
  unsigned int check = 0xFFFF;
  while (length--) check = _crc_xmodem_update(check, *bytes++);
  return check;
}

void send(byte type, const byte *payload, byte length) {
  byte frame[HEADER_BYTES + SIZE + CHECK_BYTES] = {SYNC, type, length};
  memcpy(frame + HEADER_BYTES, payload, length);
  length += HEADER_BYTES;
  unsigned int check = checkOf(frame, length);
  frame[length++] = highByte(check);
  frame[length++] = lowByte(check);
  Serial.write(frame, length);
}

// Looks for a whole frame at the end of the latest bytes, so nothing before it can mislead.
const byte *frameEndingAt(const byte *end, byte type, byte length) {
  const byte *frame = end - (HEADER_BYTES + length + CHECK_BYTES);
  bool isWhole = frame[0] == SYNC && frame[1] == type && frame[2] == length &&
                 checkOf(frame, end - frame) == 0;
  return isWhole ? frame + HEADER_BYTES : NULL;
}

void receive(byte next) {
  static byte latest[HEADER_BYTES + SIZE + CHECK_BYTES];
  memmove(latest, latest + 1, sizeof latest - 1);
  latest[sizeof latest - 1] = next;
  const byte *picture = frameEndingAt(latest + sizeof latest, PICTURE, SIZE);
  if (picture) memcpy(rows, picture, SIZE);
  else if (frameEndingAt(latest + sizeof latest, HELLO, 0)) send(GREETING, &VERSION, 1);
  else return;
  beatsToListen = PATIENCE_BEATS;
}

// Controls

// A pin with no knob would drift, so each is pulled up until a knob is seen to pull it down.
void sampleKnob(byte index, byte slot) {
  Knob &knob = knobs[index];
  knob.samples[slot] = analogRead(KNOB_PINS[index]);
  if (knob.lowBeats == BEATS_TO_BE_SEEN) return;
  knob.lowBeats = knob.samples[slot] < BELOW_PULL_UP ? knob.lowBeats + 1 : 0;
  if (knob.lowBeats == BEATS_TO_BE_SEEN) pinMode(KNOB_PINS[index], INPUT);
}

// The median, which a worn track's crackle does not move.
unsigned int readKnob(byte index) {
  const Knob &knob = knobs[index];
  if (knob.lowBeats < BEATS_TO_BE_SEEN) return UNSEEN;
  int median = 1023;
  for (int sample : knob.samples) {
    byte atOrBelow = 0;
    for (int other : knob.samples) atOrBelow += other <= sample;
    if (atOrBelow > KNOB_SAMPLES / 2 && sample < median) median = sample;
  }
  return median;
}

// A change counts at once, and its bounces are then sat out.
void sampleButton(byte index) {
  static byte beatsToSettle[sizeof BUTTON_PINS];
  bool isDown = digitalRead(BUTTON_PINS[index]) == LOW;
  if (beatsToSettle[index] > 0) {
    beatsToSettle[index]--;
  } else if (isDown != bitRead(buttons, index)) {
    bitWrite(buttons, index, isDown);
    beatsToSettle[index] = DEBOUNCE_BEATS;
  }
}

// A click is four quarter steps from rest to rest. A bounce is a step there and a step back.
void followEncoder() {
  static byte phase;
  static int8_t quarters;
  bool a = digitalRead(ENCODER_PINS[0]) == LOW, b = digitalRead(ENCODER_PINS[1]) == LOW;
  byte next = b ? 3 - a : a;
  byte step = (next - phase) & 3;
  quarters += (step == 1) - (step == 3);
  phase = next;
  if (phase != 0) return;
  encoderClicks += (quarters > 1) - (quarters < -1);
  quarters = 0;
}

void report() {
  unsigned int first = readKnob(0), second = readKnob(1);
  byte payload[] = {highByte(first), lowByte(first), highByte(second), lowByte(second),
                    buttons, encoderClicks};
  send(REPORT, payload, sizeof payload);
}

// The matrix

// Shows the column that was shifted in last time, which takes no time at all, and shifts this one.
void nextColumn(byte column) {
  digitalWrite(LATCH_PIN, HIGH);
  byte columnBits = bit(MIRROR_COLUMNS ? SIZE - 1 - column : column), rowBits = 0;
  for (byte row = 0; row < SIZE; row++) {
    if (bitRead(rows[row], column)) rowBits |= bit(MIRROR_ROWS ? SIZE - 1 - row : row);
  }
  if (COLUMN_ON == LOW) columnBits = ~columnBits;
  if (ROW_ON == LOW) rowBits = ~rowBits;
  digitalWrite(LATCH_PIN, LOW);
  shiftOut(DATA_PIN, CLOCK_PIN, MSBFIRST, COLUMNS_FIRST ? columnBits : rowBits);
  shiftOut(DATA_PIN, CLOCK_PIN, MSBFIRST, COLUMNS_FIRST ? rowBits : columnBits);
}

void beat() {
  static byte count, slot;
  nextColumn(++count % SIZE);
  slot = (slot + 1) % KNOB_SAMPLES;
  for (byte index = 0; index < sizeof KNOB_PINS; index++) sampleKnob(index, slot);
  for (byte index = 0; index < sizeof BUTTON_PINS; index++) sampleButton(index);
  // With nobody listening, the board goes dark and quiet.
  if (beatsToListen == 0) return;
  if (--beatsToListen == 0) memset(rows, 0, SIZE);
  if (count % BEATS_PER_REPORT == 0) report();
}

void setup() {
  pinMode(LATCH_PIN, OUTPUT);
  pinMode(DATA_PIN, OUTPUT);
  pinMode(CLOCK_PIN, OUTPUT);
  for (byte pin : KNOB_PINS) pinMode(pin, INPUT_PULLUP);
  for (byte pin : BUTTON_PINS) pinMode(pin, INPUT_PULLUP);
  for (byte pin : ENCODER_PINS) {
    pinMode(pin, INPUT_PULLUP);
    attachInterrupt(digitalPinToInterrupt(pin), followEncoder, CHANGE);
  }
  Serial.begin(115200);
}

void loop() {
  static unsigned long lastBeat;
  if (micros() - lastBeat >= BEAT_MICROSECONDS) {
    lastBeat += BEAT_MICROSECONDS;
    beat();
  } else if (Serial.available()) {
    receive(Serial.read());
  }
}
