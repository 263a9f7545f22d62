"""Words for people: English and Chinese messages, and their width on screen."""
