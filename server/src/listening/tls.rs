//! Reading the certificate and the key for TLS, and saying how to mend one that will not do.

use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use tokio_rustls::rustls::pki_types::pem::{self, PemObject};
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert};
use tokio_rustls::rustls::sign::{CertifiedKey, SigningKey};
use tokio_rustls::rustls::{CertificateError, Error, ServerConfig};

use crate::config::Config;

/// The tag of an ASN.1 sequence, with which every file in DER begins.
const DER_START: u8 = 0x30;
const SWAPPED: &str = "see whether `tls-certificate` and `tls-key` are swapped";

/// What new connections are shown. Those that are open keep what they have.
#[derive(Debug)]
pub struct Certificate {
    /// Of the chain and of the key.
    files: (PathBuf, PathBuf),
    present: RwLock<Arc<CertifiedKey>>,
}

impl Certificate {
    /// `None` if the settings ask for no TLS.
    pub fn read(config: &Config) -> Result<Option<Arc<Self>>, String> {
        let files = match (&config.tls, &config.tls_certificate, &config.tls_key) {
            (None, None, None) => return Ok(None),
            (Some(_), Some(certificate), Some(key)) => (certificate.clone(), key.clone()),
            _ => return Err("TLS needs all three of `tls`, `tls-certificate` and `tls-key`".into()),
        };
        let present = RwLock::new(Arc::new(read_pair(&files.0, &files.1)?));
        Ok(Some(Arc::new(Self { files, present })))
    }

    /// Reads the files again. After an error the old pair stays in use.
    pub fn renew(&self) -> Result<(), String> {
        let renewed = Arc::new(read_pair(&self.files.0, &self.files.1)?);
        *self.present.write().unwrap_or_else(PoisonError::into_inner) = renewed;
        tracing::info!("read the certificate again");
        Ok(())
    }

    pub fn acceptor(self: Arc<Self>) -> Result<TlsAcceptor, String> {
        let builder = ServerConfig::builder_with_provider(Arc::new(provider()))
            .with_safe_default_protocol_versions()
            .map_err(|error| format!("cannot set up TLS: {error}"))?;
        Ok(Arc::new(builder.with_no_client_auth().with_cert_resolver(self)).into())
    }
}

impl ResolvesServerCert for Certificate {
    fn resolve(&self, _hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        Some(Arc::clone(&self.present.read().unwrap_or_else(PoisonError::into_inner)))
    }
}

#[expect(
    deprecated,
    reason = "it lacks post-quantum key exchange; the other takes minutes to build"
)]
fn provider() -> CryptoProvider {
    ring::default_provider()
}

fn read_pair(certificate: &Path, key: &Path) -> Result<CertifiedKey, String> {
    let in_certificate =
        |cause| format!("cannot use the certificate {}: {cause}", certificate.display());
    let in_key = |cause| format!("cannot use the key {}: {cause}", key.display());

    let chain = read_chain(certificate).map_err(in_certificate)?;
    let signer = provider().key_provider.load_private_key(read_key(key).map_err(in_key)?);
    let signer = signer.map_err(|_| {
        in_key(
            "it is damaged, or of a kind that is not supported; use RSA of 2048 to 4096 bits, \
             ECDSA on P-256 or P-384, or Ed25519"
                .into(),
        )
    })?;
    pair(chain, signer, key).map_err(in_certificate)
}

fn read_chain(path: &Path) -> Result<Vec<CertificateDer<'static>>, String> {
    let text = read_pem(path, "x509")?;
    let chain: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(text.as_bytes()).collect();
    match chain {
        Ok(chain) if !chain.is_empty() => Ok(chain),
        _ if text.contains("BEGIN CERTIFICATE-----") => Err(damaged(chain.err())),
        _ if text.contains("PRIVATE KEY-----") => {
            Err(format!("it holds a private key and no certificate; {SWAPPED}"))
        }
        _ if text.contains("CERTIFICATE REQUEST-----") => {
            Err("it is a request for a certificate; name the certificate that was issued for it"
                .into())
        }
        _ => Err("it holds no certificate; name a PEM file that has `BEGIN CERTIFICATE`".into()),
    }
}

fn read_key(path: &Path) -> Result<PrivateKeyDer<'static>, String> {
    let text = read_pem(path, "pkey")?;
    // PKCS #8 says so in its label, and OpenSSL's older form in a header.
    if text.contains("BEGIN ENCRYPTED PRIVATE KEY") || text.contains("Proc-Type: 4,ENCRYPTED") {
        return Err(format!(
            "it is encrypted with a passphrase; make a copy without one, by \
             `openssl pkey -in {} -out plain-key.pem`",
            path.display()
        ));
    }
    PrivateKeyDer::from_pem_slice(text.as_bytes()).map_err(|error| match error {
        pem::Error::NoItemsFound if text.contains("BEGIN CERTIFICATE-----") => {
            format!("it holds a certificate and no private key; {SWAPPED}")
        }
        pem::Error::NoItemsFound => {
            "it holds no private key for TLS; name a PEM file that has `BEGIN PRIVATE KEY`".into()
        }
        error => damaged(Some(error)),
    })
}

/// `converter` is the command of OpenSSL's that reads this kind of file.
fn read_pem(path: &Path, converter: &str) -> Result<String, String> {
    let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
    if bytes.trim_ascii().is_empty() {
        return Err("the file is empty; copy it again from where it was made".into());
    }
    if bytes.starts_with(&[0xFF, 0xFE]) || bytes.starts_with(&[0xFE, 0xFF]) {
        return Err("it is in UTF-16; save it as ASCII or UTF-8".into());
    }
    if bytes[0] == DER_START && str::from_utf8(&bytes).is_err() {
        let path = path.display();
        return Err(format!(
            "it is in DER or PKCS #12, not PEM; convert it by \
             `openssl {converter} -inform der -in {path} -out new.pem`, or for PKCS #12 by \
             `openssl pkcs12 -nodes -in {path} -out new.pem`"
        ));
    }
    // Notepad's byte order mark would hide the first `BEGIN`.
    Ok(String::from_utf8_lossy(&bytes).replace('\u{FEFF}', ""))
}

fn damaged(error: Option<pem::Error>) -> String {
    let cause = match error {
        Some(pem::Error::MissingSectionEnd { .. }) => "it is cut short, with no `END` line",
        Some(pem::Error::Base64Decode(_)) => "the text between `BEGIN` and `END` is not Base64",
        _ => "its `BEGIN` line is not at the start of a line of its own",
    };
    format!("{cause}; copy it again from where it was made")
}

fn pair(
    chain: Vec<CertificateDer<'static>>,
    signer: Arc<dyn SigningKey>,
    key: &Path,
) -> Result<CertifiedKey, String> {
    let fits = |certificate: &CertificateDer<'static>| {
        CertifiedKey::new(vec![certificate.clone()], Arc::clone(&signer)).keys_match()
    };
    let key = key.display();
    match fits(&chain[0]) {
        Ok(()) => Ok(CertifiedKey::new(chain, signer)),
        Err(Error::InconsistentKeys(_)) if chain.iter().any(|other| fits(other).is_ok()) => Err(
            format!("the certificate for the key {key} is not the first in it; put that one first"),
        ),
        Err(Error::InconsistentKeys(_)) => Err(format!(
            "it does not match the key {key}; name the key that it was issued for, or have one \
             issued for this key"
        )),
        Err(error) if is_old_version(&error) => Err(format!(
            "it is X.509 version 1, and TLS needs version 3; have a new one issued, or sign your own by \
             `openssl req -x509 -key {key} -days 365 -subj /CN=HOST -addext subjectAltName=DNS:HOST -out new.pem`"
        )),
        Err(error) => Err(format!(
            "it is not a sound X.509 certificate ({error}); copy it again, or have a new one issued"
        )),
    }
}

fn is_old_version(error: &Error) -> bool {
    let Error::InvalidCertificate(CertificateError::Other(cause)) = error else { return false };
    matches!(cause.0.downcast_ref(), Some(webpki::Error::UnsupportedCertVersion))
}
