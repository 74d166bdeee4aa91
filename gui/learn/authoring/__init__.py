"""The lesson editor, in which a teacher makes a lesson from what is on screen."""
