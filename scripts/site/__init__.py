"""Builds the serverless site. docs/site.md describes it."""
