"""This package has the parts of the Findings page: the findings, the exploit probes, and the ways to a remedy."""
