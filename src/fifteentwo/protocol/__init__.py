"""The types of every reply and event. The page's types are generated from them."""
