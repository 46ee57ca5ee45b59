"""This package serves the page at which people in different places play. It has routes of its own, beside Streamlit."""
