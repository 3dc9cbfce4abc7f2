## The operator's chat model

sending-ask = Before we go on, I need your consent to one more thing.
sending-terms = The operator has connected the language model { $model }, at { $host }, to write and judge sentences. May the stories and sentences that you write here be sent there, without your name? What has been sent cannot be called back, even by /forget. A story told with /private is never sent. You can play either way, and change your mind under /mydata.
button-sending-yes = Yes, they may be sent
button-sending-no = No, send nothing
sending-granted = Your stories may be sent to { $host }.
sending-refused = Nothing of yours will be sent to { $host }.
model-failed = The model that writes my sentences in this language has given me none. Please try again later.
model-unsent = In this language only the operator's model can write my sentences, and this story may not be sent to it: it is private or held back, or you have not consented under /mydata.
step-chat = A language model wrote it
