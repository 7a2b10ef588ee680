# Model-written. For each thing that a learner does, rows in which each grammar item responds to it.
did:
  present-perfect: I have never $done. How was it? | Have you $done many times? | Have you done that before?
  relative-clause: Are you someone who often gets to $base? | What is the thing that you remember best? | Was there anything that surprised you?
  subjunctive: If you could $base again, would you? | If you could do it again, would you change anything?
  because-clause: Did you $base because you wanted to? | Did you do it because you wanted to?
  time-clause: How did you feel when you $past? | What did you do after you $past? | How did you feel when it was over?
  if-clause: If you get the chance, will you $base again? | If you get the chance, will you do it again?
  embedded-question: Can you tell me why you $past? | Can you tell me how it went?
  reported-speech: You said that you $past. How was it? | I thought that you had a story to tell. How did it go?
  past-tense: Why did you $base? | How did you feel about it?
  past-continuous: What were you thinking when you $past? | What were you doing just before that?
  past-perfect: Had you ever $done before that? | Had you done that before?
  used-to: Did you use to $base when you were younger? | Did you use to do that when you were younger?
  future: Will you $base again? | Will you do it again?
  comparison: Was $ing easier than you expected? | Was it better than you expected?
  passive: Were you asked to $base, or was it your idea? | Was it planned, or did it just happen?
  obligation: Did you have to $base, or did you want to? | Did you have to do it, or did you want to?
habit:
  present-perfect: How long have you $done? | How long have you done that?
  relative-clause: Do you know other people who $base? | Do you know other people who do that?
  subjunctive: How would you feel if you couldn't $base? | Would you miss it if you stopped?
  because-clause: Do you $base because you enjoy it? | Do you do it because you enjoy it?
  time-clause: How do you feel when you $base? | How do you feel when you do that?
  if-clause: If you can't $base, what do you do? | If you can't do that, do you miss it?
  embedded-question: Can you tell me why you $base? | Do you remember how it started?
  reported-speech: You said that you $base. Do you enjoy it? | I heard that it was good to have a routine. Is it true for you?
  past-tense: When did you start to $base? | When did you start?
  past-continuous: Were you already $ing last year? | Were you already doing that last year?
  past-perfect: Had you ever $done before this year? | Had you done that before this year?
  used-to: Did you use to $base as a child, too? | Did you use to do that as a child, too?
  future: Will you still $base in ten years? | Will you still do that in ten years?
  comparison: Do you $base more than your friends do? | Do you do that more than your friends do?
  passive: Were you taught to $base, or did you just start? | Were you taught to do that?
  obligation: Do you have to $base, or do you choose to? | Do you have to do that, or do you choose to?
planned:
  present-perfect: Have you ever $done before? | Have you done that before?
  relative-clause: Is there anyone who can help you $base? | Is there anything that you need to do first?
  subjunctive: If you could $base right now, would you be ready? | If I were you, I would start early. Are you ready?
  because-clause: Will you $base because you want to, or because you have to? | Is it because you want to, or because you have to?
  time-clause: What do you need to do before you $base? | What do you need to do before you start?
  if-clause: If you $base, will you tell me about it? | If it goes well, will you tell me about it?
  embedded-question: Do you know when you will $base? | Do you know how long it will take?
  reported-speech: You said that you wanted to $base. Are you ready? | I thought that you had a plan. Are you ready?
  past-tense: When did you decide to $base? | When did you decide that?
  past-continuous: Were you planning to $base for a long time? | Were you thinking about it for a long time?
  past-perfect: I hadn't realised that you planned to $base. Are you ready? | Had you thought about it for long?
  used-to: Did you use to $base, or is it new for you? | Did you use to do that, or is it new for you?
  future: When will you $base? | What will you do first?
  comparison: Is $ing easier than it sounds? | Is it easier than it sounds?
  passive: Were you asked to $base, or was it your idea? | Is everything planned?
  obligation: What do you have to do before you $base? | What do you have to do first?
liked:
  present-perfect: How long have you liked $noun? | Have you always liked it?
  relative-clause: What is the thing that you like most about $noun? | Do you have friends who like it, too?
  subjunctive: How would you feel if you had to give up $noun? | How would you feel if you had to give it up?
  because-clause: I like $noun because it makes a day better. Why do you like it? | I like it because it makes a day better. Why do you?
  time-clause: Did you like $noun when you were a child? | Did you like it when you were a child?
  if-clause: If I want to know more about $noun, where do I start? | If I want to know more, where do I start?
  embedded-question: Can you tell me why you like $noun? | Can you tell me why you like it?
  reported-speech: My sister told me that she loved $noun, too. What is the best thing about it? | My sister told me that she liked it, too. What is the best thing about it?
  past-tense: When did you start to like $noun? | When did you start to like it?
  past-continuous: I was just thinking about $noun! What is the best thing about it? | What were you doing when you first found it?
  past-perfect: I hadn't realised that you liked $noun. How did it start? | I hadn't realised that. How did it start?
  used-to: Did you use to like $noun as a child? | Did you use to like it as a child?
  future: Do you think you will always like $noun? | Do you think you will always like it?
  comparison: Is there anything you like more than $noun? | Is there anything you like more than that?
  passive: How were you introduced to $noun? | Is it loved by your family, too?
  obligation: What should I know about $noun? | What should I know about it?
