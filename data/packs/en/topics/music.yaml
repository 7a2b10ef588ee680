id: music
name: music
examples:
  - "I listen to music every day."
  - "I play the guitar in a band."
  - "My favorite singer is from Korea."
  - "I went to a concert last month."
  - "I love jazz and classical music."
  - "I took piano lessons when I was a child."
  - "I often sing songs at karaoke."
  - "I sing in a choir."
  - "I like the lyrics and the melody of this song."
  - "I bought their new album."
facts:
  plays_instrument:
    affirmed:
      - '\bi (can |often |sometimes |also |still )?play (the )?(piano|guitar|violin|drums|flute|trumpet|saxophone|cello|ukulele|clarinet)\b'
    denied:
      - '\bi (dont|do not|cant|cannot) play (any |an )?(musical )?instruments?\b'
  listens_to_music:
    affirmed:
      - '\bi (often |sometimes |usually |always |like to |like |love |enjoy )?listen(ing)? (to )?(\w+ )?music\b'
      - '\bi (like|love) (\w+ )?music\b'
    denied:
      - '\bi (dont|do not|never) (listen to|like) music($| at all\b)'
readings:
  enka: en-kah
  erhu: arhoo
  oboe: ohbo
  shamisen: shahmeesen
  sitar: sit-tar
  reggae: reggay
  viola: vee-ola
questions:
  - function: choice
    level: novice
    text: "Do you listen to music?"
    asks: listens_to_music
  - function: choice
    level: novice
    text: "Do you play an instrument?"
    asks: plays_instrument
  - function: choice
    level: novice
    text: "Do you like singing?"
    unless: '\b(sing|singing|karaoke|choir)\b'
  - function: fact
    level: novice
    text: "What kind of music do you like?"
    asks: liking
  - function: fact
    level: novice
    text: "Name some musical instruments."
  - function: fact
    level: intermediate
    text: "When do you usually listen to music, and where?"
    assumes: [listens_to_music]
  - function: fact
    level: intermediate
    text: "What music is good for a party, and why?"
  - function: fact
    level: intermediate
    text: "How do you find new songs?"
    assumes: [listens_to_music]
  - function: describe
    level: intermediate
    text: "Tell me about a singer or band you know."
    simpler: "Who is a famous singer in your country?"
    unless: '\bmy favou?rite (singer|band)\b'
  - function: describe
    level: intermediate
    text: "Tell me about a song you like."
    simpler: "What song can you sing?"
  - function: describe
    level: advanced
    text: "Describe the traditional music of your country in detail, including how it sounds and when it is played."
    simpler: "What songs do children sing in your country, and when?"
  - function: describe
    level: advanced
    text: "Explain how you practice a new piece of music, from the first try until you can play it well."
    simpler: "How often do you practice music, and where?"
    assumes: [plays_instrument]
  - function: narrate
    level: advanced
    text: "Tell me about a time when you heard music played live. What happened, from beginning to end?"
    simpler: "What concert do you want to go to, and why?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you or someone you know had to perform for other people. How did it go?"
    simpler: "How do you feel about singing in front of people, and why?"
  - function: narrate
    level: advanced
    text: "Think of some music that brings back a memory. Tell me the story of that memory."
    simpler: "What music makes you happy, and why?"
  - function: compare
    level: advanced
    text: "Compare the music you liked when you were younger with the music you like now."
    simpler: "What music did you hear at home as a child?"
  - function: compare
    level: advanced
    text: "Compare live music with recorded music. What are the strong points of each?"
    simpler: "What do you use to listen to music, and why?"
  - function: compare
    level: advanced
    text: "How do younger and older people in your country differ in their taste in music?"
    simpler: "What old songs are still popular, and who likes them?"
  - function: opinion
    level: superior
    text: "Streaming has made almost all music instantly available. Has this raised or lowered the value that society places on musicians? Support your view."
    simpler: "Describe a music app or music shop that you know."
  - function: opinion
    level: superior
    text: "Music is often called a universal language. To what extent does that claim stand up to scrutiny?"
    simpler: "Describe some music from another country that you have heard."
  - function: opinion
    level: superior
    text: "Artists' private conduct now receives intense public attention. Should music be judged separately from the people who make it? Defend your position."
    simpler: "Describe how fans in your country show their love for musicians."
  - function: hypothesis
    level: superior
    text: "Computers can already compose convincing songs. If most music were made without people, how would its role in culture change?"
    simpler: "Describe a person you know who is good at music."
  - function: hypothesis
    level: superior
    text: "Music is often the first subject that schools cut. If it vanished from education entirely, what would the long-term effects be?"
    simpler: "Describe the music lessons you had as a child."
  - function: hypothesis
    level: superior
    text: "Background music fills much of our shared space. If it were banned in public, how would commerce and public behavior be affected?"
    simpler: "Describe a shop or cafe where you have heard music."
