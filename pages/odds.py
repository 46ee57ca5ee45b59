"""The Odds page of Fantasy Skirmish: exact chances of shots and melees under the open design's rules."""

import streamlit as st

st.info("The exact odds of shots and melees are not on this page yet.")
