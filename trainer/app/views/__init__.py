"""Views that several pages share. They are free of Textual, so that commands can print them."""
