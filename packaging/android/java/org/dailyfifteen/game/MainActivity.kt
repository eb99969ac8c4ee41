package org.dailyfifteen.game

import android.content.Intent
import android.content.res.Configuration
import android.os.Bundle
import android.os.Environment
import android.view.View
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import app.tauri.AppPlugin
import app.tauri.plugin.PluginManager
import com.tts.TtsPlugin
import kotlin.math.roundToInt

class MainActivity : TauriActivity() {
  private var page: WebView? = null

  override fun onCreate(savedInstanceState: Bundle?) {
    if (savedInstanceState != null || isFromRecents(intent)) forgetLink(intent)
    // The webview leaves each photo that it takes here.
    if (savedInstanceState == null) getExternalFilesDir(Environment.DIRECTORY_PICTURES)?.deleteRecursively()
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepClearOfTheBars()
    if (createdBefore) renewPlugins()
    createdBefore = true
  }

  override fun onNewIntent(intent: Intent) {
    if (isFromRecents(intent)) forgetLink(intent)
    // A link that revives an ended process comes before the plugin has loaded, which then reads it here.
    setIntent(intent)
    super.onNewIntent(intent)
  }

  override fun onWebViewCreate(webView: WebView) {
    page = webView
  }

  // The manifest claims these changes, so nothing else applies a new text size or night mode.
  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    page?.settings?.textZoom = (newConfig.fontScale * 100).roundToInt()
    window.setBackgroundDrawableResource(R.color.page)
    enableEdgeToEdge()
  }

  private fun isFromRecents(intent: Intent) =
    (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0

  // Recents and a restored activity both bring back the intent that began the task, and the deep-link
  // plugin would open its link again.
  private fun forgetLink(intent: Intent) {
    intent.setAction(Intent.ACTION_MAIN).setData(null)
  }

  // Before WebView 140 the page's safe-area insets are 0. A newer one is handed what is left after
  // this padding, which is nothing, so that it does not pad again.
  private fun keepClearOfTheBars() {
    val covering = WindowInsetsCompat.Type.systemBars() or
      WindowInsetsCompat.Type.displayCutout() or
      WindowInsetsCompat.Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { view, insets ->
      val edges = insets.getInsets(covering)
      view.setPadding(edges.left, edges.top, edges.right, edges.bottom)
      insets.inset(edges.left, edges.top, edges.right, edges.bottom)
    }
  }

  // Tauri makes each plugin once, for the first activity, and these two end with it: one holds the
  // Back callback, and the other shuts its speech engine down. A new wallpaper is enough to do it.
  private fun renewPlugins() {
    PluginManager.load(null, "app", AppPlugin(this), "null")
    PluginManager.load(null, "tts", TtsPlugin(this), "null")
  }

  private companion object {
    // Saved state would not tell: it also outlives the process, and a new process has new plugins.
    var createdBefore = false
  }
}
