"""The explanations of a rating's flags."""

NOTES = {
    "not_ratable": "The floor or the ceiling was not shown, so the level is tentative.",
    "outside_floor_and_ceiling": "The language and the tasks handled point to different major levels.",
    "beyond_training_data": "The training data tell nothing finer than 'AL or above'.",
    "unvalidated_advanced": "Levels from AL up need a person's rating until this institution's validation covers them.",
    "criteria_disagree": "Accuracy, range and type of speech point to very different levels.",
    "little_speech": "There is too little speech for a firm level.",
    "no_speech": "No usable speech was heard. Listen, in case the microphone was at fault.",
    "unsure_recognition": "The recogniser was often unsure of the words, or failed to hear an answer again.",
    "faults": "Technical faults cost answers, or left them unchecked. They are not held against the candidate.",
    "questions_said_back": "Questions were said back, or only restated. Those words were not rated.",
    "recited": "A passage seems learned by heart: it was said again and again, or by other candidates too.",
    "word_list": "Some answers were strings of rare words. Those were not rated.",
    "chatbot_text": "An answer has a chatbot's own words around it. The level was not changed for that.",
    "beginner": "Five of the easiest questions failed.",
    "self_declared": "The candidate said that they have never studied the language.",
    "unfinished": "The interview was left before its end.",
    "misheard": "The interview was ended early on a first hearing that the second did not bear out. Offer a retake.",
}
"""The explanation that an examiner is shown for each flag."""
