"""The engine holds the games' rules, bots and mathematics.

It reads no design files, uses no pandas and draws nothing.
"""
