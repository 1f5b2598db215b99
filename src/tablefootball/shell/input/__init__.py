"""From keys, mouse and pads to what each person intends."""
