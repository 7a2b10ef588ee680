# Words that the importer looks for in interviews that people conducted. The lists are model-written.

# What a listener says to show that they are following. Case, punctuation and doubled letters are ignored.
backchannels: [
  I see, I know, I understand, I got it, got it, gotcha, I bet, I agree, I hear you, go on, go ahead, take your time,
  "yes", yeah, yea, yep, yup, OK, O K, okay, kay, right, all right, alright, sure, of course, exactly, indeed, absolutely,
  really, "true", is that so, is that right, oh no, no way, oh dear, oh my, oh my god, oh my goodness, wow, thank you, thanks,
  good, great, nice, fine, cool, lovely, wonderful, excellent, perfect, amazing, awesome, interesting, fair enough,
  very, that's, that is, sounds, that sounds, how nice, how interesting, makes sense, that makes sense, too bad,
  mm, hm, mhm, mmhmm, uh, huh, uhuh, um, umm, er, erm, ah, aha, oh, ha, haha,
]
# Signs that an utterance asks for something.
asking: >-
  \?|\b(?:who|what|when|where|why|which|how|you|your|tell|describe|explain|compare|imagine|suppose|ask|talk|say|give|
  please|pardon|example|else|more|next|about)\b|\bthen\b
# How a question ends when its speaker has only paused for breath.
unfinished: ',$'
# Words by which a note in brackets is told from overlapping or doubtful speech.
notes: >-
  \b(?:laugh(?:s|ing|ter)?|chuckl\w*|giggl\w*|cough\w*|sigh(?:s|ing)?|sniff\w*|sneez\w*|breath\w*|inhal\w*|exhal\w*|
  throat|click\w*|smack\w*|nods?|nodding|smil(?:es|ing)|whisper\w*|mumbl\w*|pause|silence|silent|sil|sp|spn|unk|noise|background|
  ^music|applause|rings|ringing|beep\w*|inaudible|unintelligible|incomprehensible|indistinct|unclear|crosstalk|
  overlap\w*|blank_audio|foreign|sic|x{2,})\b
# What files call the two speakers. The three-letter names are CHAT's.
candidate: [candidate, student, learner, interviewee, examinee, testee, test taker, applicant, participant, subject,
  informant, respondent, target adult, target child, PAR, STU, LEA, CAN, CHI]
interviewer: [interviewer, examiner, tester, teacher, instructor, assessor, interlocutor, investigator, researcher,
  INV, EXA, TEA]
