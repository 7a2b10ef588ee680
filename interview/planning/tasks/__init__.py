"""The kinds of task that the interviewer can set: a question, a follow-up, a picture, a role play and so on."""
