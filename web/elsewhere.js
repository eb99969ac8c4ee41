// Puts the page into the player's language, and says it if the app's voice was on.
const farewell = JSON.parse(sessionStorage.getItem("daily-fifteen farewell"));
if (farewell) {
  const [lang, percent, texts] = farewell;
  document.documentElement.lang = lang;
  document.title = texts[0];
  document.querySelectorAll("h1, p, a").forEach((part, index) => (part.textContent = texts[index]));
  // Only the voice that the game had chosen, since any other may be online.
  const speak = () => {
    const voice = speechSynthesis.getVoices().find(({ name }) => name === sessionStorage.getItem("daily-fifteen voice"));
    speechSynthesis.onvoiceschanged = voice ? null : speak;
    for (const text of voice ? texts : []) {
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang, voice, rate: percent / 100 }));
    }
  };
  if (percent) speak();
}
