"""The broken markup of each format."""
