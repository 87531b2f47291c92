export default function ({data}) {
  document.cookie = `${data.name}=${data.token}; max-age=${30 * 24 * 3600}; path=/; samesite=lax`;
}
