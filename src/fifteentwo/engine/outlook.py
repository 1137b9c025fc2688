"""The installed engine's methods under their former names, until the coach takes an Engine."""

from fifteentwo.engine import installed_engine

chance_before_deal = installed_engine().chance_before_deal
chance_face_up = installed_engine().chance_face_up
beliefs = installed_engine().opponent_hands
