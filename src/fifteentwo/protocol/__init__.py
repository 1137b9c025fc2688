"""The JSON that clients are sent, as types. The page's types are generated from these.

Seats and sides count from 1, and every sentence is in the reader's language.
"""
