// Stands in for the browser's speech: the test lists the voices, and reads what was said.

window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};

Object.defineProperty(window, "speechSynthesis", {
  configurable: true,
  value: Object.assign(new EventTarget(), {
    voices: [],
    said: [],
    speaking: null,
    install(voices) {
      Object.assign(this, { voices, said: [] });
      this.dispatchEvent(new Event("voiceschanged"));
    },
    getVoices() {
      return this.voices;
    },
    speak(words) {
      this.speaking = words;
      this.said.push([words.voice?.name, words.text]);
    },
    cancel() {
      const words = this.speaking;
      this.speaking = null;
      setTimeout(() => words?.onerror());
    },
  }),
});
