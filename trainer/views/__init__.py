"""The words and tables of each screen, free of Textual so that the commands can print them."""
