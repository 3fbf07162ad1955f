#![no_main]

use std::sync::{Arc, LazyLock};

use fastmanifest_core::manifest::Manifest;
use fastmanifest_core::select::{Request, select};
use fastmanifest_fuzz::load;

static HARBOR: LazyLock<Arc<Manifest>> = LazyLock::new(|| {
    load(include_bytes!("../../../tests/data/harbor/base/manifest.json.gz")).unwrap().into()
});

// Text in braces is the definition of a YAML selector. Any other is a command line's selection.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let mode = ["eager", "cautious", "buildable", "empty"][text.len() % 4];
    let mut request = Request { indirect_selection: mode.into(), ..Request::default() };
    if text.starts_with('{') {
        let nodes = r#"{"m": {"resource_type": "model", "fqn": ["p", "m"], "config": {"a": [1]}}}"#;
        let document =
            format!(r#"{{"nodes": {nodes}, "selectors": {{"s": {{"definition": {text}}}}}}}"#);
        request.selector = Some("s".into());
        _ = load(document.as_bytes()).and_then(|manifest| select(&manifest, &request));
        return;
    }
    request.select = vec![text.into()];
    request.state.manifest = Some(Arc::clone(&HARBOR));
    if let Ok(selection) = select(&HARBOR, &request) {
        assert!(selection.nodes.is_subset(HARBOR.enabled()));
        request.exclude = request.select.clone();
        assert!(select(&HARBOR, &request).unwrap().nodes.is_clear());
    }
});
