# With Debian's arduino-mk: `make` builds the sketch, and `make upload` puts it on an Uno.
BOARD_TAG = uno
# Debian's Arduino core does not compile without the first of these.
CPPFLAGS += -DDECIMAL_DIG=__DECIMAL_DIG__ $(WIRING)
include /usr/share/arduino/Arduino.mk
